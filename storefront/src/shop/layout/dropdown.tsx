import { Box, type BoxProps } from '@chakra-ui/react'
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { useOpenHere } from '~/lib/use-open-here'
import { Button, type ButtonProps } from '~/ui/button'

type DropdownProps = Omit<BoxProps, 'children'> & {
  button: ButtonProps
  /** `close` also gives the focus back to the button. */
  children: (close: () => void) => ReactNode
}

/** A button with a panel under it. Escape, a touch elsewhere and going anywhere all close it. */
export function Dropdown({ button, children, ...panel }: DropdownProps): ReactElement {
  const [isOpen, setOpen] = useOpenHere()
  const root = useRef<HTMLDivElement>(null)
  const toggle = useRef<HTMLButtonElement>(null)

  useEffect(() => {
    if (!isOpen) return
    const listening = new AbortController()
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !root.current?.contains(target)) setOpen(false)
    }
    document.addEventListener('pointerdown', closeIfOutside, { signal: listening.signal })
    document.addEventListener('focusin', closeIfOutside, { signal: listening.signal })
    return () => listening.abort()
  }, [isOpen, setOpen])

  function close(): void {
    setOpen(false)
    toggle.current?.focus()
  }

  return (
    <Box ref={root} position="relative" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <Button
        ref={toggle}
        variant="ghost"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        {...button}
      />
      {isOpen && (
        <Box
          position="absolute"
          top="100%"
          zIndex="1"
          mt="1"
          p="1.5"
          layerStyle="panel"
          boxShadow="raised"
          {...panel}
        >
          {children(close)}
        </Box>
      )}
    </Box>
  )
}
