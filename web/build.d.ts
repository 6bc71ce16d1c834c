// What scripts/build-web puts in front of these scripts, and what the wasm passes to them.

type Lang = "en" | "ja";

/** A commit is stale if another tab has made one since this tab last read. */
type CommitOutcome = "saved" | "stale" | "full" | "blocked";

/** The wasm's two modules: what a lesson needs, and all else. */
type Part = "app" | "rest";

declare const BUILD: {
  /** The name of the first part's file, or null if both parts are inside the page. */
  app: string | null;
  rest: string;
  bytes: Record<Part, number>;
  /** The ids of the lessons that the book has. */
  lessons: string[];
  words: Record<Lang, Record<string, string>>;
};

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle | FileSystemFileHandle | null>;
}

interface FileSystemDirectoryHandle {
  values(): AsyncIterable<FileSystemDirectoryHandle | FileSystemFileHandle>;
}

/** wasm-bindgen's glue. Each call makes a fresh copy, which keeps no state from a crash. */
declare function bindings(host: Host): Bindings;

interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  finishLoading(): void;
  isInFirstPart(fragment: string): boolean;
  Ugoki: new (lang: string, game: string) => Ugoki;
  book(lang: string): string;
}

/** The app, as src/ui/app/web/mod.rs exports it. */
interface Ugoki {
  attach(canvas: HTMLCanvasElement): Promise<void>;
  go(fragment: string, isFresh: boolean): void;
  pause(): string | undefined;
  committed(outcome: CommitOutcome): boolean;
  hasWorkAtRisk(): boolean;
  merge(): void;
  reloadFonts(): void;
  stopPresenting(): void;
  receive(path: string, bytes: Uint8Array): void;
  openReceived(isDropped: boolean): void;
  takeSingleFile(text: string | undefined): void;
  unreadable(name: string): void;
  decoded(width: number, height: number, rgba: Uint8Array): void;
  notify(message: string): void;
  repaint(): void;
  offerTilt(isOn: boolean): void;
  tilt(reading: number): void;
  act(id: string, value?: number): void;
}

/** The functions that src/platform/web/host.rs imports from the page. */
interface Host {
  ready(): void;
  showAddress(fragment: string, replaces: boolean): void;
  showWaiting(isWaiting: boolean): void;
  mirror(json: string): void;
  keep(progress: string): void;
  takeUnsaved(): string[];
  readStored(name: string): string | undefined;
  writeStored(name: string, text: string | undefined): void;
  listStored(folder: string): string[];
  stampOfStored(name: string): string;
  commitFiles(): void;
  prefersReducedMotion(): boolean;
  mayBeEvicted(): boolean;
  askTilt(): void;
  openBook(): void;
  saveFile(name: string, bytes: Uint8Array): void;
  saveAsPng(name: string, svg: string, scale: number): void;
  copyPicture(svg: string, scale: number): void;
  copyText(text: string): void;
  hasCopied(): boolean;
  ownAddress(): string | undefined;
  fetchSingleFile(): void;
  isFullScreen(): boolean | undefined;
  setFullScreen(isOn: boolean): void;
  decodePicture(bytes: Uint8Array, longestSide: number): void;
  playSound(samples: Float32Array, rate: number): void;
  streamSound(samples: Float32Array): void;
  streamRate(): number;
  pickFiles(takesSeveral: boolean, takesFolder: boolean): void;
  today(): string;
}

/** The description of the screen that src/ui/app/web/mirror.rs sends. */
interface Mirrored {
  lang: Lang;
  isDark: boolean;
  lesson: MirroredLesson | null;
  /** The name of the program that shows in the studio. */
  program: string | null;
  controls: MirroredControl[];
  /** What a screen reader should say unasked. */
  announcement: string | null;
}

interface MirroredLesson {
  id: string;
  /** The step, as the book names it. */
  anchor: string;
  topic: string;
  title: string;
  html: string;
  caption: string;
  isMoving: boolean;
  readouts: Record<string, number | boolean | string>;
}

interface MirroredControl {
  id: string;
  kind: "button" | "slider" | "field" | "label" | "image" | "region";
  name: string;
  /** With the focus, the text in a field or a region. */
  detail: string | null;
  box: [number, number, number, number];
  hasFocus: boolean;
  isDisabled: boolean;
  isPressed: boolean | null;
  /** A slider's minimum, maximum, step and value. */
  range: (number | null)[];
}
