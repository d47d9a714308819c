/** What ui/site/offline.py writes above the worker's code. Paths are below the site's address. */
declare const SITE: {
  version: string;
  pages: string[];
  /** Each one's SHA-256. */
  assets: Record<string, string>;
  /** The assets that are kept only when used, or on a long visit. */
  lazy: string[];
};
