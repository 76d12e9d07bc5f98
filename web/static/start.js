// Starts the static site.

import { createScreen } from "../page/screen.js";
import { Visit } from "../page/visit.js";
import { keepUpToDate } from "./updates.js";
import { connectToWorkers, whenDownloaded } from "./workers.js";

const visit = new Visit(connectToWorkers, createScreen, { hasSeats: false });

// The offline copy waits its turn, and then finds most files in the browser's cache.
await whenDownloaded;
await keepUpToDate(() => visit.canReload());
