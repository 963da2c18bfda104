import { chakra, Grid } from '@chakra-ui/react'
import { useState, type PropsWithChildren, type ReactElement } from 'react'
import { ChevronDownIcon } from '~/ui/icons'

type FoldProps = PropsWithChildren<{
  title: string
  note?: string
  startsOpen?: boolean
  /** Opens it, as for a mistake in one of its fields. */
  mustShow?: boolean
}>

const Summary = chakra('summary', {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: '3',
    minH: 'touch',
    px: { base: '4', md: '6' },
    py: '3.5',
    cursor: 'pointer',
    '&::-webkit-details-marker': { display: 'none' },
    '&:is([open] > *) > svg': { transform: 'rotate(180deg)' },
  },
})

/** Details on demand. They cost nothing until first opened, and are kept from then on. */
export function Fold(props: FoldProps): ReactElement {
  const { title, note, startsOpen = false, mustShow, children } = props
  const [wasOpened, setOpened] = useState(startsOpen)
  const [open, setOpen] = useState(startsOpen)
  if (mustShow && !open) setOpen(true)
  return (
    <chakra.details
      open={open}
      onToggle={({ currentTarget }) => {
        setOpened(true)
        setOpen(currentTarget.open)
      }}
      layerStyle="panel"
      fontSize="sm"
      overflowWrap="anywhere"
    >
      <Summary>
        <chakra.span flex="1" fontWeight="medium">
          {title}
          {note && (
            <chakra.span display="block" color="fg.muted" fontWeight="normal">
              {note}
            </chakra.span>
          )}
        </chakra.span>
        <ChevronDownIcon size={16} />
      </Summary>
      <Grid templateColumns="minmax(0, 1fr)" gap="4" px={{ base: '4', md: '6' }} pb="5">
        {(wasOpened || open) && children}
      </Grid>
    </chakra.details>
  )
}
