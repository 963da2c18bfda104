import { textsOf } from '@vitrina/shared/translations/unit-texts'
import type { TranslationUnit, UnitValue } from '@vitrina/shared/translations/unit'
import { wordsOf } from '@vitrina/shared/translations/unit-value'
import type { ReactNode } from 'react'
import { useSay } from './use-say'

interface Props {
  unit: TranslationUnit
  suggestion: UnitValue | null
  rival: UnitValue | null
}

/** What a translator should know before saving this text. */
export function RowNotes({ unit, suggestion, rival }: Props): ReactNode {
  const say = useSay()
  const sources = textsOf(unit.source)
  const tag = unit.format === 'plain' ? undefined : sources.join().match(/<\w+\/?>/)?.[0]
  const isReshaped = unit.target && textsOf(unit.target, unit.source).length !== sources.length
  const notes = [
    unit.status === 'outdated' && say('desk.outdatedHint'),
    isReshaped && say('desk.reshaped'),
    tag && say('desk.tagsHint', { example: tag }),
    unit.format === 'message' && sources.join().includes('{') && say('desk.messageHint'),
    suggestion && say('desk.suggestion', { text: wordsOf(suggestion) }),
    rival && say('desk.savedMeanwhile', { text: wordsOf(rival) }),
  ]
  return (
    <div className="desk-row__notes shop-muted">
      {notes.map((note, index) => note && <p key={index}>{note}</p>)}
    </div>
  )
}
