import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { Trainer } from "../solve/trainer";
import { Loaded, useLoad } from "../ui/load";
import { t } from "../words/words";
import { useDetour } from "./detour";
import { Replay } from "./replay";

function Review({ game }: { game: Schema["GameReview"] }) {
  const [shown, setShown] = useState((game.turning_point ?? -1) + 1);
  const [puzzle, retry, back] = useDetour<string>();
  if (!puzzle) return <Replay game={game} shown={shown} onShow={setShown} onRetry={retry} />;
  return (
    <Trainer
      title={t("page.review.try_again_title")}
      request={{ mode: "practice", puzzle, filter: { collection: game.collection, mark: "missed" } }}
      controls={
        <button type="button" class="button quiet" onClick={back}>
          {t("page.review.back_to_the_game_button")}
        </button>
      }
      onNext={() => {
        const next = game.moves.findIndex((move, index) => index >= shown && move.puzzle);
        if (next >= 0) setShown(next + 1);
        back();
      }}
    />
  );
}

export function ReviewPage({ id }: { id: string }) {
  const game = useLoad(() => unwrap(api.GET("/api/v1/me/games/{game}", { params: { path: { game: id } } })));
  return <Loaded from={game}>{(loaded) => <Review game={loaded} />}</Loaded>;
}
