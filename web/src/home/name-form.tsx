import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../api/client";
import { me } from "../state/me";
import { type Entries, Field, Form, Segments, verbatim } from "../ui/form";

const sites = { lichess: "Lichess", chesscom: "Chess.com" };

/** Asks for a name on a chess site, and goes on to the first exercise from its games. */
export function NameForm({ games }: { games: number }) {
  const { route } = useLocation();
  const [site, setSite] = useState<keyof typeof sites>("lichess");
  async function start(entries: Entries) {
    const job = await unwrap(
      api.POST("/api/v1/jobs", { body: { site, username: entries.optional("name") } }),
    );
    route(`/today?job=${job.id}`);
  }
  return (
    <Form submit="Find my mistakes" onSubmit={start}>
      <Segments legend="Where do you play?" options={sites} value={site} onChange={setSite} />
      <Field
        label={`Your ${sites[site]} name`}
        name="name"
        hint={`Your newest ${games} games are searched. ${me().guest ? "No account needed." : "New ones follow daily."}`}
        required
        {...verbatim}
      />
    </Form>
  );
}
