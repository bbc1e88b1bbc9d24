import type { Frame, FromPage, FromServer, Update } from '../wire';
import { updated } from './updates';

/** Updates arrive as whole frames. */
export type Heard = Exclude<FromServer, Update>;

export interface Listener {
  open(): void;
  message(message: Heard): void;
  drop(): void;
}

/** The line to one table, wherever that runs. It opens again by itself after a drop. */
export interface Socket {
  /** True from the table's first message until the line drops. */
  readonly up: boolean;
  /** Dropped if the line is down. */
  send(message: FromPage): void;
  close(): void;
}

/** Takes what a table sends, one message a line, and tells the listener. */
export function reader(on: Listener): (text: string) => void {
  let lastFrame: Frame | undefined;
  return (text) => {
    for (const line of text.split('\n')) {
      const message: FromServer = JSON.parse(line);
      const heard = message.type === 'update' ? updated(lastFrame!, message) : message;
      if (heard.type === 'frame') lastFrame = heard;
      on.message(heard);
    }
  };
}
