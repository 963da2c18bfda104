import type { ReactNode } from 'react'
import type { KindProgress } from '../../modules/localization/texts/desk-schemas'
import type { UnitStatus } from '../../modules/localization/texts/unit'
import { useSay } from '../lib/use-say'

interface Props {
  kinds: KindProgress[] | undefined
  chosen: string | undefined
  onChoose: (kind: string | undefined) => void
}

function totalOf({ missing, outdated, current }: KindProgress): number {
  return missing + outdated + current
}

/** On a phone the kinds scroll sideways, and a link may have chosen one that is out of sight. */
function reveal(button: HTMLButtonElement | null): void {
  button?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

function KindSummary(progress: KindProgress): ReactNode {
  const say = useSay()
  const { label, missing, outdated, current } = progress
  const total = totalOf(progress)
  const work = [
    missing > 0 && say('desk.progress.missing', { count: missing }),
    outdated > 0 && say('desk.progress.outdated', { count: outdated }),
  ]
  return (
    <>
      <strong>{label}</strong>
      <progress value={current} max={total || 1} aria-hidden />
      <span>{say('desk.progress.done', { current, total })}</span>
      <span className="desk-kinds__work">{work.filter(Boolean).join(' · ')}</span>
    </>
  )
}

/** Each kind's progress, which is also the filter by kind. */
export function DeskProgress({ kinds, chosen = '', onChoose }: Props): ReactNode {
  const say = useSay()
  const sum = (status: UnitStatus): number =>
    (kinds ?? []).reduce((count, kind) => count + kind[status], 0)
  const counts = { missing: sum('missing'), outdated: sum('outdated'), current: sum('current') }
  const all = { kind: '', label: say('desk.kind.all'), ...counts }
  return (
    <div className="desk-kinds" role="group" aria-label={say('desk.progress')} aria-busy={!kinds}>
      {kinds &&
        [all, ...kinds.filter((each) => totalOf(each) > 0)].map((each) => (
          <button
            key={each.kind}
            ref={each.kind === chosen ? reveal : undefined}
            type="button"
            aria-pressed={each.kind === chosen}
            onClick={() => onChoose(each.kind || undefined)}
          >
            <KindSummary {...each} />
          </button>
        ))}
    </div>
  )
}
