import { chakra } from '@chakra-ui/react'
import { useId, type KeyboardEvent, type PropsWithChildren, type ReactElement } from 'react'
import { Chip, ChipRow, useCenteredChip } from './chips'

type TabsProps = PropsWithChildren<{
  label: string
  tabs: { value: string; label: string }[]
  value: string
  onChange: (value: string) => void
}>

/** One stop for the Tab key, with the arrows to move along. Its children are the open panel. */
export function Tabs({ label, tabs, value, onChange, children }: TabsProps): ReactElement {
  const id = useId()
  const row = useCenteredChip(value)
  const current = tabs.findIndex((tab) => tab.value === value)

  function move(event: KeyboardEvent, from: number): void {
    const targets: Record<string, number> = {
      ArrowLeft: from - 1,
      ArrowRight: (from + 1) % tabs.length,
      Home: 0,
      End: -1,
    }
    const target = targets[event.key]
    if (target === undefined || event.altKey || event.metaKey) return
    event.preventDefault()
    const tab = [...(row.current?.querySelectorAll('button') ?? [])].at(target)
    tab?.focus()
    tab?.click()
  }

  return (
    <>
      <ChipRow ref={row} role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <Chip
            key={tab.value}
            id={`${id}-${index}`}
            role="tab"
            aria-selected={index === current}
            aria-controls={id}
            tabIndex={index === current ? 0 : -1}
            onClick={() => onChange(tab.value)}
            onKeyDown={(event) => move(event, index)}
          >
            {tab.label}
          </Chip>
        ))}
      </ChipRow>
      <chakra.div
        id={id}
        role="tabpanel"
        aria-labelledby={`${id}-${current}`}
        mt={{ base: '6', md: '10' }}
      >
        {children}
      </chakra.div>
    </>
  )
}
