// The fixtures, in Tactix's JSON Lines form. Each has a rating of its own, by which a filter picks it out.

export const markup = `<img src=x onerror="alert(1)">`;

const ends = (move, continuation) => ({ move, continuation });
const goesOn = (move, reply, next) => ({ move, reply, next: { accepted: [next] } });

export const puzzles = {
  legalsMate: {
    rating: 1000,
    fen: "rn1qkbnr/ppp2pp1/3p3p/4N3/2B1P1b1/2N5/PPPP1PPP/R1BQK2R b KQkq - 0 5",
    setup: "g4d1",
    line: ["c4f7", "e8e7", "c3d5"],
    sources: [
      {
        tags: [
          ["White", "Orla Quennell"],
          ["Black", markup],
          ["Event", "Marsh End Open"],
          ["Date", "2024.03.09"],
        ],
        moves: "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 h7h6 f3e5 g4d1 c3d1",
        ply: 9,
      },
    ],
  },
  sacrifice: {
    rating: 1300,
    fen: "r1b1r3/1p1nqpkp/p3pnp1/3p2N1/3P3Q/2NBP3/PP3PPP/3R1RK1 b - - 13 15",
    setup: "e6e5",
    solution: {
      accepted: [{ ...goesOn("c3d5", "f6d5", ends("h4h7", ["g7f6", "d3e4"])), score: { pawns: 4.5 } }],
      rejected: [
        { move: "f2f4", score: { pawns: 2.8 } },
        { move: "d4e5", score: { pawns: 1.6 } },
        { move: "h2h3", score: { pawns: 0.1 } },
      ],
    },
  },
  twoWays: {
    rating: 1600,
    fen: "4r1k1/5ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 30",
    setup: "e8e2",
    solution: { accepted: [goesOn("c1c8", "e2e8", ends("c8e8")), goesOn("d1d8", "e2e8", ends("d8e8"))] },
  },
  underpromotion: {
    rating: 1900,
    fen: "6k1/5ppp/8/3Q4/8/8/5pPK/8 w - - 0 40",
    setup: "d5d2",
    line: ["f2f1n", "h2g1", "f1d2"],
  },
  castling: {
    rating: 2200,
    fen: "1r1k4/7p/8/8/8/8/1P5P/R3K3 b Q - 0 30",
    setup: "b8b2",
    line: ["e1c1", "d8e7", "c1b2"],
  },
};

/** Enough of one motif for it to be someone's weakest, and one more to drill. */
export const backRankMates = ["R5K1", "1R4K1", "2R3K1", "3R2K1"].map((backRank, file) => ({
  rating: 2500,
  fen: `6k1/5ppp/8/8/7n/7P/5PP1/${backRank} b - - 0 30`,
  setup: "h4f5",
  line: [`${"abcd"[file]}1${"abcd"[file]}8`],
}));

/** A low RD keeps each rating inside its filter, however the tests fare. */
export const jsonLines = [...Object.values(puzzles), ...backRankMates]
  .map((puzzle) => `${JSON.stringify({ ...puzzle, rd: 30 })}\n`)
  .join("");

export const only = ({ rating }) => `?min_rating=${rating - 100}&max_rating=${rating + 100}`;
