import { isUnanswered, unreachable } from "../api/client";
import { meIfKnown, setMe } from "../state/me";
import { themes } from "../state/themes";
import { lastHolder, readDevice } from "./device";
import { canWorkOffline } from "./pages";

// Milliseconds. A network that takes requests and answers none is common on a train.
const waitForServer = 2500;

/** If `starting` gets no answer soon, the pages start with the user whom this device has kept. */
export async function startOrGoOffline(starting: Promise<void>): Promise<void> {
  const isAnswered = starting.then(
    () => true,
    (thrown) => !isUnanswered(thrown),
  );
  const holder = canWorkOffline ? await lastHolder().catch(() => undefined) : undefined;
  if (!holder) return starting;
  const overdue = new Promise<false>((resolve) => setTimeout(resolve, waitForServer, false));
  const [answered] = await Promise.all([Promise.race([isAnswered, overdue]), readDevice()]);
  if (answered) return starting;
  if (!meIfKnown()) setMe(holder.me);
  themes.value = holder.themes;
  unreachable.value = true;
}
