import { useEffect, useRef, useState } from "preact/hooks";
import { api, asError, type Schema, unwrap, wasRefused } from "../api/client";
import { settings } from "../state/settings";

export const ofLesson = (id: string | number) => ({ path: { lesson: `${id}` } });

// Milliseconds. The slow look is for a stream that has died unnoticed, or that a proxy holds back.
const connectAgainAfter = 1000;
const lookEvery = 10_000;

interface Followed {
  /** What the whole room sees. */
  room?: Schema["Lesson"];
  /** With the user's own part, which may be a moment older. */
  own?: Schema["OwnLesson"];
  isCut?: boolean;
  error?: Error;
}

/** A lesson as it stands, through sleep, a lost connection and a restart of the server. */
class Follower {
  private source?: EventSource;
  private events = 0;
  private looking?: Promise<void>;
  private isCoach = false;
  private isStopped = false;

  constructor(
    private readonly id: string,
    private readonly show: (change: Followed) => void,
  ) {}

  /** A page that is out of sight holds no connection, and so does not count as present. */
  connect = (): void => {
    this.source?.close();
    if (this.isStopped || document.hidden) return;
    this.source = new EventSource(
      `/api/v1/lessons/${encodeURIComponent(this.id)}/events?notation=${settings.value.notation}`,
    );
    this.source.onmessage = ({ data }) => {
      this.events++;
      this.show({ room: JSON.parse(data), isCut: false });
      if (this.isCoach) this.look();
    };
    // The browser's own retry is slow, and ends for good at a proxy's 502.
    this.source.onerror = () => {
      this.source?.close();
      setTimeout(this.connect, connectAgainAfter);
    };
    this.look();
  };

  /** One at a time, and again if something has changed meanwhile. */
  look = (): void => {
    if (this.isStopped || document.hidden) return;
    const eventsBefore = this.events;
    this.looking ??= this.fetch().finally(() => {
      this.looking = undefined;
      if (this.isCoach && this.events !== eventsBefore) this.look();
    });
  };

  stop(): void {
    this.isStopped = true;
    this.source?.close();
  }

  private async fetch(): Promise<void> {
    const eventsBefore = this.events;
    try {
      const own = await unwrap(api.GET("/api/v1/lessons/{lesson}", { params: ofLesson(this.id) }));
      this.isCoach = own.role === "coach";
      this.show({ own, isCut: false, ...(this.events === eventsBefore && { room: own }) });
    } catch (thrown) {
      if (!wasRefused(thrown)) return this.show({ isCut: true });
      this.stop();
      this.show({ error: asError(thrown) });
    }
  }
}

export function useLesson(id: string): Followed & { look: () => void } {
  const [state, setState] = useState<Followed>({});
  const follower = useRef<Follower>();
  useEffect(() => {
    const following = new Follower(id, (change) => setState((before) => ({ ...before, ...change })));
    follower.current = following;
    const listening = new AbortController();
    document.addEventListener("visibilitychange", following.connect, { signal: listening.signal });
    addEventListener("online", following.connect, { signal: listening.signal });
    const timer = setInterval(following.look, lookEvery);
    following.connect();
    return () => {
      listening.abort();
      clearInterval(timer);
      following.stop();
    };
  }, [id]);
  return { ...state, look: () => follower.current?.look() };
}
