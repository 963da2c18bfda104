import { chakra } from '@chakra-ui/react'
import { useState, type ReactElement, type ReactNode } from 'react'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'

type ShortListProps<Item> = {
  items: Item[]
  first?: number
  /** Where the server sent only the first ones. */
  total?: number
  children: (item: Item) => ReactNode
}

const MORE = 50

export function ShortList<Item>({
  items,
  first = 10,
  total = items.length,
  children,
}: ShortListProps<Item>): ReactElement {
  const t = useT()
  const [limit, setLimit] = useState(first)
  const shown = items.slice(0, limit)
  return (
    <div>
      <ul>
        {shown.map((item, index) => (
          <chakra.li key={index} py="2.5" borderTopWidth="1px">
            {children(item)}
          </chakra.li>
        ))}
      </ul>
      {shown.length < total && (
        <Muted>{t('importScreen.shown', { shown: shown.length, total })}</Muted>
      )}
      {shown.length < items.length && (
        <Button variant="link" onClick={() => setLimit(limit + MORE)}>
          {t('importScreen.showMore')}
        </Button>
      )}
    </div>
  )
}
