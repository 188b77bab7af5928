import { InputError } from "../../../runtime/core/index.js";
import { readSave, type Save } from "../../../runtime/play/index.js";
import { plainLetters, plainMarks } from "../input/typing.js";

/** A save that has been through an editor or a chat window is tidied first. */
export function parseSave(text: string): Save {
  for (const form of [() => text.normalize("NFC"), () => plainMarks(plainLetters(text))]) {
    try {
      return readSave(JSON.parse(form()));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  throw new InputError([{ path: "", message: "This save is damaged: it is not whole JSON" }]);
}
