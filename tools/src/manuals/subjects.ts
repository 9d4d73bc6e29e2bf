/** A manual whose translations are files of the same name. `{}` stands for a language's code, as Debian spells it. */
export interface Manual {
  name: string;
  /** The package of a translation, and of the English text unless `english` names another. */
  package: string;
  folder: string;
  english: { code: string; package?: string };
  /** The languages that Debian has a package for, where each has its own. */
  languages?: readonly Language[];
  /** As the package's copyright file gives it for the manual. */
  licence: string;
}

/** Gettext catalogues of one package. */
export interface Catalogue {
  package: string;
  domains: readonly string[];
  folder?: string;
  licence: string;
}

export interface Subject {
  manuals: readonly Manual[];
  catalogues: readonly Catalogue[];
  /** Whether the catalogues' sentences serve as running text. They are then left out of the labels. */
  catalogueProse: boolean;
}

/** The ways that packages spell each language, the preferred one first. */
export const LANGUAGES = {
  fr: ["fr", "fr-FR", "fr_FR"],
  de: ["de", "de-DE", "de_DE"],
  es: ["es", "es-ES", "es_ES"],
  zh: ["zh_CN", "zh-CN", "zh"],
  it: ["it", "it-IT", "it_IT"],
  pt: ["pt_BR", "pt-BR", "pt"],
  nl: ["nl", "nl-NL", "nl_NL"],
  ru: ["ru", "ru-RU", "ru_RU"],
  ja: ["ja", "ja-JP", "ja_JP"],
  sv: ["sv", "sv-SE"],
  pl: ["pl", "pl-PL", "pl_PL"],
  cs: ["cs", "cs-CZ", "cs_CZ"],
  tr: ["tr", "tr-TR", "tr_TR"],
  ko: ["ko", "ko-KR", "ko_KR"],
} as const;

export type Language = keyof typeof LANGUAGES;

function kde(name: string, debian: string, licence: string): Manual {
  return { name, package: debian, folder: `usr/share/doc/HTML/{}/${name}`, english: { code: "en" }, licence };
}

function help(name: string, debian: string, licence: string): Manual {
  return { name, package: debian, folder: `usr/share/help/{}/${name}`, english: { code: "C" }, licence };
}

function lilypond(name: string): Manual {
  return {
    name,
    package: "lilypond-doc-html-{}",
    folder: `usr/share/doc/lilypond/html/Documentation/${name}`,
    english: { code: "en", package: "lilypond-doc-html" },
    languages: ["fr", "de", "es", "it", "ja"],
    licence: "GFDL-1.3+",
  };
}

function gettext(debian: string, licence: string, ...domains: string[]): Catalogue {
  return { package: debian, domains, licence };
}

/** GIMP and LibreOffice must never be listed: results on them are held out from training. */
export const SUBJECTS: Record<string, Subject> = {
  "system-administration": {
    manuals: [
      {
        name: "handbook",
        package: "debian-handbook",
        folder: "usr/share/doc/debian-handbook/html/{}",
        english: { code: "en-US" },
        licence: "GPL-2.0+ or CC-BY-SA-3.0",
      },
    ],
    catalogues: [
      gettext("apt", "GPL-2+", "apt"),
      gettext("dpkg", "GPL-2+", "dpkg"),
      gettext("aptitude-common", "GPL-2+", "aptitude"),
      gettext("synaptic", "GPL-2+", "synaptic"),
      gettext("virt-manager", "GPL-2+", "virt-manager"),
      gettext("gparted-common", "GPL-2+", "gparted"),
    ],
    catalogueProse: false,
  },
  desktop: {
    manuals: [help("gnome-help", "gnome-user-docs", "CC-BY-SA-3.0")],
    catalogues: [
      gettext("gnome-control-center-data", "GPL-2+", "gnome-control-center-2.0"),
      gettext("gnome-shell-common", "GPL-2+", "gnome-shell"),
      gettext("nautilus-data", "GPL-3+", "nautilus"),
    ],
    catalogueProse: false,
  },
  music: {
    manuals: ["learning", "notation", "essay"].map(lilypond),
    catalogues: [
      gettext("lilypond", "GPL-3+", "lilypond"),
      gettext("frescobaldi", "GPL-2+", "frescobaldi"),
      gettext("denemo-data", "GPL-3+", "denemo"),
    ],
    catalogueProse: false,
  },
  electronics: {
    manuals: [
      {
        name: "kicad",
        package: "kicad-doc-{}",
        folder: "usr/share/doc/kicad/help/{}",
        english: { code: "en", package: "kicad-doc-en" },
        languages: ["fr", "de", "es", "zh", "it", "ru", "ja", "pl"],
        licence: "GPL-2+ or CC-BY-SA-3.0",
      },
    ],
    catalogues: [gettext("kicad", "GPL-3+", "kicad")],
    catalogueProse: true,
  },
  accounting: {
    manuals: [
      help("gnucash-guide", "gnucash-docs", "GFDL-NIV-1.1+"),
      kde("kmymoney", "kmymoney-common", "GPL-2; the manual itself says GFDL"),
      kde("skrooge", "skrooge-common", "GPL-2 or GPL-3; the manual itself says GFDL"),
    ],
    catalogues: [
      gettext("gnucash-common", "GPL-2+", "gnucash"),
      gettext("kmymoney-common", "GPL-2", "kmymoney"),
      gettext("skrooge-common", "GPL-2 or GPL-3", "skrooge"),
    ],
    catalogueProse: true,
  },
  astronomy: {
    manuals: [kde("kstars", "kstars-data", "GFDL-NIV-1.2+")],
    catalogues: [gettext("kstars-data", "GPL-2+", "kstars")],
    catalogueProse: true,
  },
  "school-science": {
    manuals: [
      kde("kalzium", "kalzium-data", "GFDL-1.2-only"),
      kde("step", "step", "GFDL-NIV-1.2+"),
      kde("kig", "kig", "GFDL-1.2+"),
    ],
    catalogues: [
      gettext("kalzium-data", "GPL-2+", "kalzium"),
      gettext("step", "GPL-2+", "step", "step_example_files", "step_objinfo_files"),
      gettext("kig", "GPL-2+", "kig"),
    ],
    catalogueProse: true,
  },
  // digiKam is left out because it includes code, and so perhaps messages, from GIMP.
  photography: { manuals: [], catalogues: [gettext("darktable", "GPL-3+", "darktable")], catalogueProse: true },
  "3d-printing": {
    manuals: [],
    catalogues: [
      { ...gettext("prusa-slicer", "AGPL-3", "PrusaSlicer"), folder: "usr/share/PrusaSlicer/localization" },
      { ...gettext("cura", "LGPL-3+", "fdmprinter.def.json", "cura"), folder: "usr/share/cura/resources/i18n" },
    ],
    catalogueProse: true,
  },
  geography: {
    manuals: [],
    catalogues: [
      { ...gettext("grass-core", "GPL-2+", "grassmods", "grasslibs", "grasswxpy"), folder: "usr/lib/grass82/locale" },
    ],
    catalogueProse: true,
  },
  machining: { manuals: [], catalogues: [gettext("linuxcnc-uspace", "GPL-2+", "linuxcnc")], catalogueProse: true },
  genealogy: { manuals: [], catalogues: [gettext("gramps", "GPL-2+", "gramps")], catalogueProse: true },
  civilisation: {
    manuals: [],
    catalogues: [gettext("freeciv-data", "GPL-2+", "freeciv-core", "freeciv-nations")],
    catalogueProse: true,
  },
  fantasy: {
    manuals: [],
    catalogues: [
      {
        package: "wesnoth-1.16-data",
        folder: "usr/share/games/wesnoth/1.16/locale",
        domains: ["wesnoth-help", "wesnoth-units", "wesnoth-tutorial", "wesnoth"],
        licence: "GPL-2+",
      },
    ],
    catalogueProse: true,
  },
};
