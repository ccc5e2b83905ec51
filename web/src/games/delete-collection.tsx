import { Download, Trash2 } from "lucide-preact";
import { DownloadDataButton } from "../account/download-data";
import { api, type Schema, unwrap } from "../api/client";
import { saveFile } from "../files/save";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { listed } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { type Lines, Losses } from "../ui/losses";
import { Notice } from "../ui/parts";
import { t } from "../words/words";
import { ofCollection } from "./calls";

// A larger collection can only be had as a part of all the user's data.
const largestDownload = 1000;

interface Props {
  collection: Schema["Collection"];
  onDeleted: () => void;
}

type AllLosses = Schema["CollectionLosses"] & Schema["DeckLosses"];

async function loadLosses(id: number): Promise<AllLosses> {
  const params = ofCollection(id);
  const [losses, { decks }] = await Promise.all([
    unwrap(api.GET("/api/v1/collections/{collection}/losses", { params })),
    unwrap(api.GET("/api/v1/collections/{collection}/decks", { params })),
  ]);
  return { ...losses, decks };
}

const whatGoes = ({ puzzles, games, linked_accounts: linked, decks, ...others }: AllLosses): Lines => [
  t("page.games.delete_collection.collection_puzzles_goes", { puzzles }),
  games > 0 && t("page.games.delete_collection.games_goes", { games }),
  linked.length > 0 && t("page.games.delete_collection.daily_fetch_names_goes", { names: listed(linked) }),
  ...decks.map(({ name, size, lost }) =>
    lost === size
      ? t("page.games.delete_collection.deck_name_emptied_goes", { name })
      : t("page.games.delete_collection.deck_loses", { name, lost, size }),
  ),
  others.other_users > 0 &&
    t("page.games.delete_collection.puzzles_decks_people_goes", {
      puzzles: others.others_deck_puzzles,
      people: others.other_users,
    }),
];

const whatStays = ({ puzzles, in_homework: inHomework }: AllLosses): Lines => [
  inHomework > 0 &&
    t("page.games.delete_collection.puzzles_homework_already_set_stays", { puzzles: inHomework }),
  puzzles > 0 && t("page.games.delete_collection.position_somebody_tried_stays_stays"),
];

function Question({ collection: { id, name, puzzles }, onDeleted }: Props) {
  const load = useLoad(() => loadLosses(id));
  const { run, busy, error } = useAction();
  async function download() {
    const body = { collection: id, format: "pgn" } as const;
    saveFile(await unwrap(api.POST("/api/v1/downloads", { body, parseAs: "blob" })), `${name}.pgn`);
  }
  const downloadButton =
    puzzles > largestDownload ? (
      <DownloadDataButton />
    ) : (
      <button type="button" class="button" aria-disabled={busy} onClick={() => run(download)}>
        <Download /> {t("page.games.delete_collection.download_its_puzzles_first_button")}
      </button>
    );
  const erase = () =>
    unwrap(api.DELETE("/api/v1/collections/{collection}", { params: ofCollection(id) })).then(onDeleted);
  return (
    <Loaded from={load}>
      {(losses) => (
        <Form
          submit={t("page.games.delete_collection.delete_button")}
          dangerous
          onSubmit={erase}
          beside={losses.puzzles > 0 && downloadButton}
        >
          <Losses goes={whatGoes(losses)} stays={whatStays(losses)} />
          <Notice error={error} />
        </Form>
      )}
    </Loaded>
  );
}

export function DeleteCollectionButton({ collection, onDeleted }: Props) {
  return (
    <DialogButton
      title={t("page.games.delete_collection.delete_name_title", { name: collection.name })}
      icon={Trash2}
    >
      {(close) => (
        <Question
          collection={collection}
          onDeleted={() => {
            close();
            onDeleted();
          }}
        />
      )}
    </DialogButton>
  );
}
