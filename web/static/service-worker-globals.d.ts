/** The name of this version's folder. */
declare const VERSION: string;
/** The path of every file that is kept from the start, but for the page itself. */
declare const FILES: string[];
