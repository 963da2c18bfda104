import { chakra, Flex } from '@chakra-ui/react'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button, IconButton } from '~/ui/button'
import { CloseIcon } from '~/ui/icons'
import { BulkDialog } from './bulk-dialog'
import type { Selection } from './use-selection'

type BulkBarProps = { selection: Selection; onChanged: () => unknown }

export function BulkBar({ selection, onChanged }: BulkBarProps): ReactElement {
  const t = useT()
  const [isOpen, setOpen] = useState(false)

  return (
    <Flex
      position="sticky"
      // Clear of the tab bar, where there is one.
      bottom={{ base: 'calc(4rem + env(safe-area-inset-bottom))', lg: '4' }}
      align="center"
      gap="1"
      mt="3"
      p="2"
      bg="bg.panel"
      border="1px solid {colors.border.emphasized}"
      borderRadius="lg"
      boxShadow="raised"
    >
      <IconButton label={t('products.bulk.clear')} onClick={selection.clear}>
        <CloseIcon />
      </IconButton>
      <chakra.p role="status" flex="1" fontSize="sm" fontWeight="medium">
        {t('products.bulk.selected', { count: selection.rows.length })}
      </chakra.p>
      {!selection.isAll && (
        <Button variant="ghost" size="sm" px="2" onClick={selection.selectAll}>
          {t('products.bulk.all')}
        </Button>
      )}
      <Button size="sm" onClick={() => setOpen(true)}>
        {t('products.bulk.open')}
      </Button>
      {isOpen && (
        <BulkDialog
          rows={selection.rows}
          onChanged={() => {
            selection.clear()
            onChanged()
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </Flex>
  )
}
