// Starts the page that `connect4 serve` gives out.

import { createScreen } from "../page/screen.js";
import { Visit } from "../page/visit.js";
import { connectToServer } from "./socket.js";

new Visit(connectToServer, createScreen, { hasSeats: true });
