import { RatedTrainer } from "../solve/rated-trainer";
import { me } from "../state/me";

export function BlitzPage() {
  return (
    <RatedTrainer
      mode="blitz"
      standing={me()}
      filterNote="Blitz by theme is unrated. A rated puzzle that you have begun stays open, with its clock running, and comes first in any Blitz without a theme."
    />
  );
}
