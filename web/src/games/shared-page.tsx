import { Share2 } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Empty } from "../ui/parts";
import { Collections } from "./collections";

function NoneShared() {
  const toOwn = (
    <a class="button" href="/games">
      My games
    </a>
  );
  return (
    <div class="card">
      <Empty icon={Share2} title="Nothing is shared yet" actions={toOwn}>
        Make a collection of your games or puzzles, and tick Shared beside it.
      </Empty>
    </div>
  );
}

export function SharedCollectionsPage() {
  const load = useLoad(() => unwrap(api.GET("/api/v1/collections")));
  return (
    <Page
      title="Shared collections"
      lead="What members share is here for whoever opens it. It is not mixed into anybody’s ordinary training."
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
