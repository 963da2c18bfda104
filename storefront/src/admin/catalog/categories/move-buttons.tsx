import type { ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { createIcon } from '~/ui/icons'

const MOVES = [
  { kind: 'first', Icon: createIcon('M6 4.5h12M12 20V9M7 14l5-5 5 5'), to: () => 0 },
  { kind: 'up', Icon: createIcon('M12 19V5M7 10l5-5 5 5'), to: (from: number) => from - 1 },
  { kind: 'down', Icon: createIcon('M12 5v14M7 14l5 5 5-5'), to: (from: number) => from + 1 },
] as const

type MoveButtonsProps = { name: string; from: number; count: number; onMove: (to: number) => void }

/** For a row of a list that a person puts in order. The button that was pressed stays in view. */
export function MoveButtons({ name, from, count, onMove }: MoveButtonsProps): ReactElement[] {
  const t = useT()

  function move(to: number, button: HTMLElement): void {
    flushSync(() => onMove(to))
    button.scrollIntoView({ block: 'nearest' })
  }

  return MOVES.map(({ kind, Icon, to }) => {
    const isPossible = to(from) !== from && to(from) >= 0 && to(from) < count
    return (
      <IconButton
        key={kind}
        label={t(`categories.order.${kind}`, { name })}
        // A disabled button would lose the focus on reaching the end.
        aria-disabled={!isPossible}
        onClick={({ currentTarget }) => isPossible && move(to(from), currentTarget)}
      >
        <Icon />
      </IconButton>
    )
  })
}
