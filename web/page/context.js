// What the parts of the screen can know and do.

/** @import { Command, Key } from "#protocol" */
/** @import { Backups } from "./storage/backups.js" */

/**
 * @typedef {object} Context
 * @property {(command: Command) => void} send
 * @property {(key: Key, isRepeat: boolean) => void} press
 * @property {(text: string) => void} paste
 * @property {(file: File) => void} open
 * @property {Pick<Backups, "save" | "load">} backups
 * @property {() => boolean} isAnswered Whether the view shows everything that was sent.
 */

export {};
