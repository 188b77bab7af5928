import { reply, type WorkerRequest } from "../engine/requests.js";

self.onmessage = ({ data }: MessageEvent<WorkerRequest>): void => self.postMessage(reply(data));
