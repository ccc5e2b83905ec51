import { Cpu } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { type Addressed, addressOf, readAddress } from "../analysis/address";
import { Page } from "../ui/page";
import { Notice } from "../ui/parts";
import { t } from "../words/words";
import { Game } from "./game";
import { GameBoard } from "./game-board";

function PlayOn({ steps: given, side }: Addressed) {
  const { query } = useLocation();
  const [game] = useState(() => {
    const goal = query.goal === "hold" || query.goal === "win" ? query.goal : undefined;
    const begun = new Game(given, { side, goal, toMate: query.until === "mate" });
    void begun.ask();
    return begun;
  });
  const steps = game.played.value;
  const { over, finish, slip } = game.standing.value ?? {};
  const address =
    addressOf("/play", steps, side) +
    (game.goal.value ? `&goal=${game.goal.value}` : "") +
    (game.toMate.value ? "&until=mate" : "");
  useEffect(() => history.replaceState(null, "", address), [address]);
  const analyse = (
    <a class="button quiet" href={addressOf("/analyse", steps, side)}>
      <Cpu /> {t("page.play_on.analyse_button")}
    </a>
  );
  return (
    <GameBoard game={game} title={t("page.play_on.play_on_title")} control={analyse}>
      {finish === "plain" && (
        <button type="button" class="button" onClick={() => game.playToMate()}>
          {t("page.play_on.play_out_mate_button")}
        </button>
      )}
      {over && !slip && (
        <a class="button primary" href="/">
          {t("page.play_on.back_to_training_button")}
        </a>
      )}
    </GameBoard>
  );
}

export function PlayOnPage() {
  const given = readAddress(useLocation().query);
  if (!(given instanceof Error)) return <PlayOn {...given} />;
  return (
    <Page title={t("page.play_on.play_on_title")} width="form">
      <Notice error={given} />
    </Page>
  );
}
