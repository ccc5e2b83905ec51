export const drillAddress = ({ kind, game }: { kind: string; game?: string }): string =>
  `/drill/${kind}${game ? `?game=${game}` : ""}`;
