// Made by web/build from web/src.
/* tslint:disable */
/* eslint-disable */

/**
 * A key to click or touch.
 */
export class Button {
  private constructor();
  free(): void;
  [Symbol.dispose](): void;
  /**
   * What `push` takes, and what the help calls the key.
   */
  key: string;
  /**
   * What it does, in a word or two.
   */
  label: string;
  /**
   * What a screen reader calls it.
   */
  name: string;
}

/**
 * A file for the browser to save.
 */
export class Download {
  private constructor();
  free(): void;
  [Symbol.dispose](): void;
  /**
   * The file's name.
   */
  name: string;
  /**
   * Its content.
   */
  text: string;
}

/**
 * Every cell of the screen, row by row.
 */
export class Frame {
  private constructor();
  free(): void;
  [Symbol.dispose](): void;
  /**
   * 1 where the text is bold.
   */
  get bold(): Uint8Array;
  /**
   * 1 where the text is bold.
   */
  set bold(value: Uint8Array | number[]);
  /**
   * The colour behind it.
   */
  get fills(): Uint32Array;
  /**
   * The colour behind it.
   */
  set fills(value: Uint32Array | number[]);
  /**
   * The colour of each cell's text, as `0xRRGGBB`.
   */
  get inks(): Uint32Array;
  /**
   * The colour of each cell's text, as `0xRRGGBB`.
   */
  set inks(value: Uint32Array | number[]);
  /**
   * Each cell's text, with a tab after it. A wide character's second cell has none.
   */
  symbols: string;
}

/**
 * A line of the program, and what there is to say about it.
 */
export class Mark {
  private constructor();
  free(): void;
  [Symbol.dispose](): void;
  /**
   * From 1.
   */
  line: number;
  /**
   * It may be empty.
   */
  message: string;
  /**
   * The file's name. It is empty if no line is meant.
   */
  source: string;
}

/**
 * How soon the app wants its next tick.
 */
export enum Pace {
  /**
   * Not until something happens.
   */
  Idle = 0,
  /**
   * With the next frame.
   */
  Playing = 1,
  /**
   * At once.
   */
  Computing = 2,
}

/**
 * The app in one tab. After any input, the script asks what it wants done.
 */
export class Session {
  free(): void;
  [Symbol.dispose](): void;
  /**
   * What follows the `#` of a link to this moment, if there can be one.
   */
  address(): string | undefined;
  /**
   * Every key that works just now.
   */
  allButtons(): Button[];
  /**
   * Gets ready for a new recording.
   */
  beginRun(): void;
  /**
   * The unsaved edits, if there are any.
   */
  draft(): string | undefined;
  /**
   * Drags to a character.
   */
  drag(col: number, row: number): void;
  /**
   * Drops the run, and gives the line that Python's `message` names.
   */
  failRun(message: string): Mark;
  /**
   * Says why a file could not be read.
   */
  failToOpen(cause: string): void;
  /**
   * Takes the next part of the recording, and tells whether the program may go on.
   */
  feedRun(bytes: Uint8Array | number[]): boolean;
  /**
   * Shows the run as far as it has come, and gives its findings and its hints.
   *
   * # Errors
   *
   * With the reason, if there is nothing to show.
   */
  finishRun(): Mark[];
  /**
   * Goes where an address or a draft leads.
   */
  follow(address: string): void;
  /**
   * Whether there is a draft. This is quick even for a huge maze.
   */
  hasUnsavedEdits(): boolean;
  /**
   * Whether a drag draws.
   */
  isEditing(): boolean;
  /**
   * Whether the list of mazes is showing.
   */
  isInSelector(): boolean;
  /**
   * Whether a prompt is waiting for text.
   */
  isPrompting(): boolean;
  /**
   * The few keys that matter most just now.
   */
  mainButtons(): Button[];
  /**
   * What the open maze is called.
   */
  mazeName(): string | undefined;
  /**
   * More of a file than this need not be read to refuse it.
   */
  static mostBytes(): number;
  /**
   * `seed` is the first that the generator offers.
   */
  constructor(seed: number);
  /**
   * Opens a maze or a recording.
   */
  open(name: string, bytes: Uint8Array | number[]): void;
  /**
   * Pastes a maze, or text into a prompt.
   */
  paste(text: string): void;
  /**
   * Changes exactly when the screen or the open maze does.
   */
  place(): string;
  /**
   * Presses the key that a `KeyboardEvent` names, and tells whether it was the app's to take.
   */
  press(name: string, with_shift: boolean, with_control: boolean): boolean;
  /**
   * Presses the key of a button.
   */
  push(key: string): void;
  /**
   * Sets the screen's size, in characters.
   */
  resize(cols: number, rows: number): void;
  /**
   * Goes from the selector to the maze that waits behind it, if one does.
   */
  resume(): void;
  /**
   * Whether the last run that was shown searches a maze or a board.
   */
  runHasGrid(): boolean;
  /**
   * Turns the wheel by one notch over a character.
   */
  scroll(col: number, row: number, is_down: boolean): void;
  /**
   * Follows the system's theme.
   */
  setDark(is_dark: boolean): void;
  /**
   * Drops whatever is open without asking, and opens a draft.
   */
  startOver(draft: string): void;
  /**
   * A file that the user has saved since this was last asked.
   */
  takeDownload(): Download | undefined;
  /**
   * The screen, if it has changed since it was last taken.
   */
  takeFrame(): Frame | undefined;
  /**
   * Whether the user has asked to open a file since this was last asked.
   */
  takeWishForFile(): boolean;
  /**
   * The line that the user has asked to edit since this was last asked. One with no `source`
   * asks only to run again.
   */
  takeWishToMend(): Mark | undefined;
  /**
   * Does a slice of the work that is due at `milliseconds`.
   */
  tick(milliseconds: number): Pace;
  /**
   * Clicks or touches a character.
   */
  touch(col: number, row: number): void;
  /**
   * Puts the selector's cursor on the tour.
   */
  welcomeNewcomer(): void;
}

export default function instantiate(from: { module_or_path: ArrayBuffer }): Promise<unknown>;
