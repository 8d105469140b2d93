import type { ReactNode } from 'react';
import { Die } from '../../ui/die';
import { Lesson } from '../lesson';
import { BidFigure, Cup } from './props';
import { VARIATIONS } from './rules';

function Dice({ faces, lit }: { faces: number[]; lit?: number }): ReactNode {
  return (
    <div className="flex justify-center gap-1.5 text-[2rem]">
      {faces.map((face, index) => (
        <Die key={index} face={face} lit={face === lit} />
      ))}
    </div>
  );
}

export function HowToPlay(): ReactNode {
  return (
    <>
      <Lesson
        title="Roll in secret"
        example={
          <>
            <div className="flex justify-center gap-4 text-5xl">
              <Cup />
              <Cup />
            </div>
            <Dice faces={[1, 2, 4, 4, 6]} />
          </>
        }
      >
        <p>Everyone starts with five dice under a cup, rolled again each round. You see only your own.</p>
      </Lesson>
      <Lesson
        title="Bid on the whole table"
        example={
          <div className="flex items-center gap-2 font-display text-2xl">
            <BidFigure quantity={3} face={4} />
            <span aria-hidden>›</span>
            <BidFigure quantity={3} face={6} />
            <span aria-hidden>›</span>
            <BidFigure quantity={4} face={2} />
          </div>
        }
      >
        <p>
          “Three 4s” claims that <strong>at least three</strong> of everyone’s dice show a 4. Each bid must beat the
          last: <strong>more dice</strong> of any face, or as many of a <strong>higher face</strong>. It need not be
          true.
        </p>
      </Lesson>
      <Lesson
        title="Or call it"
        example={
          <>
            <Dice faces={[1, 2, 4, 4, 6]} lit={4} />
            <Dice faces={[3, 3, 4, 4, 5]} lit={4} />
            <p className="text-center text-sm">Four 4s holds. Five is a bluff.</p>
          </>
        }
      >
        <p>
          <strong>Bluff!</strong> lifts the cups. If the bid falls short, the bidder loses a die. If it holds, you do.
        </p>
        <p>
          <strong>Spot on</strong> says that the bid is exactly right. If so, nobody loses and you open the next round.
          If not, you lose a die.
        </p>
      </Lesson>
      <Lesson title="Keep your dice to win">
        <p>
          Lost dice go in the barrel, and the loser opens the next round. The last player with dice wins, and opens the
          rematch from the <strong>gold cup</strong>.
        </p>
      </Lesson>
      <Lesson title="House rules the host may add">
        <ul className="grid gap-1.5">
          {VARIATIONS.map(({ name, detail }) => (
            <li key={name}>
              <strong>{name}.</strong> {detail}
            </li>
          ))}
          <li>
            <strong>Stakes.</strong> The opener puts play chips on the round, and its loser pays the other side of the
            call.
          </li>
          <li>
            <strong>Penalty.</strong> A forfeit for each lost round. Come last in two games of Snyd running, and you buy
            the round.
          </li>
        </ul>
      </Lesson>
    </>
  );
}
