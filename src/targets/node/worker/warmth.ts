import { modules } from "./loading.js";
import type { Reply } from "./session.js";

// For watch mode. Starting the process is the slow part here, so there is no library to load ahead of time.

export const loaded = (): Reply => ({ files: modules.files, libraries: [] });

export const preload = (): Reply => ({});
