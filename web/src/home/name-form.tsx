import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { me } from "../state/me";
import { type Entries, Field, Form, Segments, verbatim } from "../ui/form";
import { sentences, t } from "../words/words";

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
    <Form submit={t("page.home.name_form.find_my_mistakes_button")} onSubmit={start}>
      <Segments
        legend={t("page.home.name_form.where_do_you_play_label")}
        options={sites}
        value={site}
        onChange={setSite}
      />
      <Field
        label={t("page.home.name_form.name_label", { site: sites[site] })}
        name="name"
        defaultValue={account?.name}
        hint={sentences(
          t("page.home.name_form.games_searched_hint", { games }),
          me().guest
            ? t("page.home.name_form.no_account_needed_hint")
            : t("page.home.name_form.new_ones_follow_daily_hint"),
        )}
        required
        {...verbatim}
      />
    </Form>
  );
}
