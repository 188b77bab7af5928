import { serve } from "../server/server.js";

void serve();
