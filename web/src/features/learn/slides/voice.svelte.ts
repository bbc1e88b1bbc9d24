import { lang } from '../../../lib/words.svelte';

// Some browsers inside chat apps have no speech at all.
const speech: SpeechSynthesis | undefined = window.speechSynthesis;

let voices = $state.raw(speech?.getVoices() ?? []);
speech?.addEventListener?.('voiceschanged', () => (voices = speech.getVoices()));

/** The browser's voice for the page's language. One on the device is best: it needs no network. */
export function voice(): SpeechSynthesisVoice | undefined {
  const fitting = voices.filter((each) => each.lang.toLowerCase().startsWith(lang()));
  const local = fitting.filter((each) => each.localService);
  return local.find((each) => each.default) ?? local.at(0) ?? fitting.at(0);
}

/** Reads the text, if there is a voice. Returns the function that stops it. */
export function speak(text: string): () => void {
  const chosen = voice();
  if (!speech || !chosen) return () => {};
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = chosen;
  utterance.lang = chosen.lang;
  speech.speak(utterance);
  return () => speech.cancel();
}

export function isSpeaking(): boolean {
  return speech?.speaking ?? false;
}

/** Safari speaks only once it has been asked to in a tap. Call this in the tap that opens a page which speaks. */
export function wakeVoice(): void {
  speech?.speak(new SpeechSynthesisUtterance(''));
}
