import { Box } from '@chakra-ui/react'
import { useEffect, useEffectEvent, useState, type KeyboardEvent, type ReactElement } from 'react'
import { useLocation } from 'react-router-dom'
import { useDestination } from '~/lib/use-destination'
import { SearchIcon } from '~/ui/icons'
import { Input } from '~/ui/text-field'

const TYPING_PAUSE_MS = 250

type SearchBoxProps = {
  label: string
  value: string
  onSearch: (text: string) => void
  /** If it answers that it used the text, the box is emptied. */
  onEnter?: (text: string) => Promise<boolean>
}

export function SearchBox({ label, value, onSearch, onEnter }: SearchBoxProps): ReactElement {
  // Null once the address has caught up, so that going back changes the text too.
  const [typed, setTyped] = useState<string | null>(null)
  if (typed === value) setTyped(null)
  const { pathname } = useLocation()
  const isLeaving = useDestination().pathname !== pathname
  // A search changes the address, which would call off a move to another screen.
  const search = useEffectEvent((text: string) => isLeaving || onSearch(text))

  useEffect(() => {
    if (typed === null) return
    const timer = setTimeout(() => search(typed), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed])

  async function enter(event: KeyboardEvent): Promise<void> {
    const text = typed ?? value
    if (event.key !== 'Enter' || !onEnter) return
    event.preventDefault()
    if (text.trim() && (await onEnter(text))) setTyped((now) => ((now ?? text) === text ? '' : now))
  }

  return (
    <Box position="relative" gridColumn={{ base: '1 / -1', md: 'auto' }}>
      <Box position="absolute" left="3" top="3" color="fg.muted" pointerEvents="none">
        <SearchIcon />
      </Box>
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        ps="10"
        textOverflow="ellipsis"
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => void enter(event)}
      />
    </Box>
  )
}
