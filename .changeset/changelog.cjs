// How `changeset version` words a changelog: as it does by default, but with no commit hashes, and one line for the dependencies.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.trim().replace(/\n(?=.)/g, "\n  ")}`,
  getDependencyReleaseLine: async (_changesets, updated) =>
    updated.length === 0
      ? ""
      : `- Now needs ${updated.map(({ name, newVersion }) => `\`${name}\` ${newVersion}`).join(", ")}.`,
};
