/** The server puts this before the script. */
declare const RELEASE: { digest: string; files: string[] };
