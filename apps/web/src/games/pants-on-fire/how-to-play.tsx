import { CHIP_COLOURS } from '@bluffhouse/pants-on-fire';
import type { ReactNode } from 'react';
import { Lesson } from '../lesson';
import { BurningPants } from './art';
import { Stamp, TopicCard } from './cards';
import { Chip } from './chips';
import { Gauge } from './dial';
import { BOX, GOOFS, TELLING } from './rules';
import { truthWord } from './words';

export function HowToPlay(): ReactNode {
  return (
    <>
      <Lesson
        title="Write three stories"
        example={
          <div className="text-sm">
            <TopicCard index={0} topic="Being chased">
              <p>A swan once kept me in a phone box for an hour.</p>
              <Stamp truth={false} className="self-end" />
            </TopicCard>
          </div>
        }
      >
        <p>
          Each round deals three topics. Write a short story about yourself for each, and mark it in secret:{' '}
          <strong>at least one true, and at least one false</strong>. You can revise until your turn to tell.
        </p>
      </Lesson>
      <Lesson
        title="Spot the lies"
        example={
          <div className="flex gap-3 text-center font-semibold">
            {[true, false, false].map((vote, story) => (
              <span key={story} className="grid gap-1">
                <Gauge value={vote} className="text-[4rem]" />
                {truthWord(vote)}
              </span>
            ))}
          </div>
        }
      >
        <p>
          One player’s stories are shown at a time. Everyone else votes true or false on each, and then the truth comes
          out. You win <strong>a chip for each right vote</strong>, and one more for all three.
        </p>
        <p>Three trues or three falses win nothing, so take a risk.</p>
      </Lesson>
      <Lesson
        title="Or bet on it"
        example={
          <div className="flex gap-3 text-center font-semibold">
            {CHIP_COLOURS.toReversed().map(({ colour, value }) => (
              <span key={colour} className="grid gap-1">
                <Chip colour={colour} className="text-[2.6rem]" />
                <span className="sr-only">A {colour} chip is worth </span>
                {value}
              </span>
            ))}
          </div>
        }
      >
        <p>
          With advanced scoring you start with 3 chips and <strong>bet 1 to 4 on each vote</strong>, even more than you
          hold. First you pay your wrong bets to the storyteller, as far as you can. Then you take your right ones from
          the bank, and one more for all three.
        </p>
      </Lesson>
      <Lesson title="The most chips wins" example={<BurningPants className="text-[5rem]" />}>
        <p>
          A round ends when everyone has told. If the game ends in a tie, the table votes for whichever of the leaders{' '}
          <strong>had the most fun</strong>.
        </p>
      </Lesson>
      <Lesson title="House rules">
        {[TELLING.aloud, GOOFS, BOX].map(({ name, detail }) => (
          <p key={name}>
            <strong>{name}.</strong> {detail}
          </p>
        ))}
      </Lesson>
    </>
  );
}
