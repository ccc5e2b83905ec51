import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { me } from "../state/me";
import { type Entries, Field, Form, Segments, verbatim } from "../ui/form";

const sites = { lichess: "Lichess", chesscom: "Chess.com" };

type Site = keyof typeof sites;

interface Account {
  site: Site;
  name: string;
}

/** Whose games a job fetched. An upload is nobody's. */
export function accountOf({ source }: Schema["Job"]): Account | undefined {
  const [site = "", name] = source.split(":");
  return name && Object.hasOwn(sites, site) ? { site: site as Site, name } : undefined;
}

/** Asks for a name on a chess site, and goes on to the first exercise from its games. */
export function NameForm({ games, account }: { games: number; account?: Account }) {
  const { route } = useLocation();
  const [site, setSite] = useState(account?.site ?? "lichess");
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
        defaultValue={account?.name}
        hint={`Your newest ${games} games are searched. ${me().guest ? "No account needed." : "New ones follow daily."}`}
        required
        {...verbatim}
      />
    </Form>
  );
}
