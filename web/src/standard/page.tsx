import { RatedTrainer } from "../solve/rated-trainer";
import { me } from "../state/me";

export function StandardPage() {
  return (
    <RatedTrainer
      mode="standard"
      standing={me().standard}
      filterNote="A set chosen by theme is unrated. A rated puzzle that you have begun stays open, and comes first in any set without a theme."
    />
  );
}
