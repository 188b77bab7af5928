import { serve } from "../server.js";

void serve();
