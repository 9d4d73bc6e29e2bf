/** Two corpora to learn from, which are the two parts of some manuals. */
export interface Setting {
  readonly subjects: readonly string[];
  readonly from: string;
  readonly to: string;
  /** The share of the text that is the source's, and the paragraphs that stay together. See `divide`. */
  readonly share: number;
  readonly run: number;
  /** Only the first so many paragraphs are used. */
  readonly paragraphs?: number;
  /** The share of the paragraphs that is given as a translation memory. With a `share` of 0, there is nothing else. */
  readonly memory?: number;
}

/** As a `run`: the parts are on different topics. See `divideByTopic`. */
export const BY_TOPIC = 0;

const setting = (subjects: string, pair: string, share: number, run: number, paragraphs?: number): Setting => {
  const [from, to] = pair.split("-");
  return { subjects: subjects.split(" "), from, to, share, run, paragraphs };
};

/** From 5,000 to 500,000 words, in parts of like and unlike size and topic. Photography is too near GIMP's subject. */
export const SETTINGS: readonly Setting[] = [
  setting("music", "en-fr", 0.5, BY_TOPIC),
  setting("system-administration", "en-de", 0.5, BY_TOPIC),
  setting("system-administration", "en-zh", 0.5, BY_TOPIC),
  setting("music", "en-es", 0.45, BY_TOPIC),
  setting("accounting", "en-de", 0.4, BY_TOPIC),
  setting("astronomy", "en-fr", 0.5, BY_TOPIC),
  setting("electronics", "en-zh", 0.45, BY_TOPIC),
  setting("system-administration", "en-es", 0.5, 12),
  setting("3d-printing", "en-zh", 0.4, 10),
  setting("music", "en-de", 0.5, 12),
  setting("geography", "en-es", 0.4, BY_TOPIC),
  setting("accounting", "en-zh", 0.5, BY_TOPIC),
  setting("3d-printing", "en-de", 0.5, BY_TOPIC),
  setting("desktop", "de-en", 0.5, BY_TOPIC),
  setting("3d-printing", "fr-en", 0.3, BY_TOPIC),
  setting("astronomy", "es-fr", 0.5, BY_TOPIC),
  setting("school-science", "en-fr", 0.5, 5, 700),
  setting("genealogy", "en-de", 0.5, 5, 800),
  setting("desktop", "en-es", 0.5, 4, 400),
  setting("music", "en-fr", 0.5, 3, 350),
  setting("system-administration", "en-fr", 0.5, 3, 200),
  setting("3d-printing", "en-it", 0.5, 20),
  setting("desktop", "en-nl", 0.5, BY_TOPIC, 1500),
  setting("desktop", "en-ru", 0.5, BY_TOPIC, 1500),
  setting("3d-printing", "en-ja", 0.5, BY_TOPIC),
  setting("3d-printing", "en-pl", 0.5, BY_TOPIC, 1200),
  setting("3d-printing", "en-ko", 0.5, BY_TOPIC, 1200),
  setting("system-administration", "en-pt", 0.5, BY_TOPIC, 2000),
  setting("astronomy", "en-sv", 0.5, BY_TOPIC, 2000),
  setting("desktop", "en-cs", 0.5, BY_TOPIC, 1500),
  setting("3d-printing", "en-tr", 0.5, BY_TOPIC),
  { ...setting("music", "en-fr", 0, 3), memory: 0.3 },
  { ...setting("system-administration", "en-zh", 0, 3), memory: 0.4 },
  { ...setting("accounting", "en-de", 0, 3), memory: 0.3 },
  { ...setting("desktop", "en-ru", 0, 3), memory: 0.4 },
  { ...setting("astronomy", "en-fr", 0.5, BY_TOPIC), memory: 0.15 },
  { ...setting("geography", "en-es", 0.4, 20), memory: 0.25 },
  setting(
    "system-administration music astronomy desktop accounting geography 3d-printing school-science",
    "en-fr",
    0.5,
    BY_TOPIC,
  ),
  setting(
    "system-administration accounting music desktop civilisation 3d-printing school-science genealogy",
    "en-de",
    0.5,
    BY_TOPIC,
  ),
];

export const nameOf = ({ subjects, from, to, paragraphs, memory }: Setting): string =>
  `${subjects.length > 1 ? "mixed" : subjects[0]}.${from}-${to}${paragraphs ? `.${paragraphs}` : ""}${memory ? ".memory" : ""}`;
