export { dataPath } from "./dist/data-folder.js";
