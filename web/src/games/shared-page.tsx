import { Share2 } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Empty } from "../ui/parts";
import { t } from "../words/words";
import { Collections } from "./collections";

function NoneShared() {
  const toOwn = (
    <a class="button" href="/games">
      {t("page.games.shared.my_games_button")}
    </a>
  );
  return (
    <div class="card">
      <Empty icon={Share2} title={t("page.games.shared.nothing_is_shared_yet_title")} actions={toOwn}>
        {t("page.games.shared.make_collection_games_puzzles")}
      </Empty>
    </div>
  );
}

export function SharedCollectionsPage() {
  const load = useLoad(() => unwrap(api.GET("/api/v1/collections")));
  return (
    <Page
      title={t("page.games.shared.shared_collections_title")}
      lead={t("page.games.shared.what_members_share_whoever_lead")}
      width="text"
    >
      <Loaded from={load}>
        {({ collections }) => {
          const shared = collections.filter(({ mine, shared }) => shared || !mine);
          return shared.length > 0 ? (
            <Collections collections={shared} onChanged={load.reload} />
          ) : (
            <NoneShared />
          );
        }}
      </Loaded>
    </Page>
  );
}
