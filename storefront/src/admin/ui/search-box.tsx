import { Box } from '@chakra-ui/react'
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react'
import { useLocation } from 'react-router-dom'
import { useDestination } from '~/lib/use-destination'
import { SearchIcon } from '~/ui/icons'
import { Spinner } from '~/ui/spinner'
import { Input } from '~/ui/text-field'

const TYPING_PAUSE_MS = 250

type SearchBoxProps = {
  label: string
  value: string
  onSearch: (text: string) => void
  isBusy?: boolean
  /** If it answers that it used the text, the box is emptied, unless it has been typed over. */
  onEnter?: (text: string, isInBox: () => boolean) => Promise<boolean>
}

export function SearchBox({
  label,
  value,
  onSearch,
  isBusy,
  onEnter,
}: SearchBoxProps): ReactElement {
  // Null once the address has caught up, so that going back changes the text too. Until it is
  // sent, an earlier search may still be on its way.
  const [typed, setTyped] = useState<{ text: string; isSent?: true } | null>(null)
  if (typed?.isSent && typed.text === value) setTyped(null)
  const shown = typed?.text ?? value
  // The Enter that awaits its answer, until more is typed.
  const entered = useRef<object>(null)
  const { pathname } = useLocation()
  const isLeaving = useDestination().pathname !== pathname
  // A search changes the address, which would call off a move to another screen.
  const search = useEffectEvent((text: string) => isLeaving || onSearch(text))

  useEffect(() => {
    if (!typed || typed.isSent) return
    const timer = setTimeout(() => {
      search(typed.text)
      setTyped((now) => (now === typed ? { ...typed, isSent: true } : now))
    }, TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed])

  async function enter(event: KeyboardEvent<HTMLInputElement>): Promise<void> {
    if (event.key !== 'Enter' || !onEnter) return
    event.preventDefault()
    if (!shown.trim() || entered.current) return
    // So that the next code takes its place.
    event.currentTarget.select()
    entered.current = event
    const isInBox = (): boolean => entered.current === event
    const isUsed = await onEnter(shown, isInBox)
    if (!isInBox()) return
    entered.current = null
    if (isUsed) setTyped({ text: '' })
  }

  function type(text: string): void {
    entered.current = null
    setTyped({ text })
  }

  return (
    <Box position="relative" gridColumn={{ base: '1 / -1', md: 'auto' }}>
      <Box position="absolute" left="3" top="3" color="fg.muted" pointerEvents="none">
        {isBusy ? <Spinner boxSize="5" /> : <SearchIcon />}
      </Box>
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        ps="10"
        textOverflow="ellipsis"
        value={shown}
        onChange={({ target }) => type(target.value)}
        onKeyDown={(event) => void enter(event)}
      />
    </Box>
  )
}
