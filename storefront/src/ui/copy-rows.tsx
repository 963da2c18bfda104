import { chakra, Flex } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from './button'
import { CopyIcon } from './icons'
import { useCopy } from './use-copy'

type CopyRow = { name: string; shown?: string | null; copied?: string | null }

/** Facts that the buyer takes elsewhere. A row with nothing to show is left out. */
export function CopyRows({ rows }: { rows: CopyRow[] }): ReactElement {
  const t = useT()
  const copy = useCopy()
  return (
    <chakra.dl borderBottom="1px solid {colors.border}">
      {rows
        .filter(({ shown }) => shown)
        .map(({ name, shown, copied }) => (
          <Flex
            key={name}
            position="relative"
            direction={{ base: 'column', md: 'row' }}
            align={{ md: 'baseline' }}
            py="3"
            pe="10"
            borderTop="1px solid {colors.border}"
          >
            <chakra.dt w="36" flexShrink={0} fontSize="sm" color="fg.muted">
              {name}
            </chakra.dt>
            <chakra.dd fontWeight="medium" overflowWrap="anywhere">
              <chakra.span userSelect="all" WebkitUserSelect="all">
                {shown}
              </chakra.span>
              {copied && (
                <IconButton
                  label={t('order.copy', { name })}
                  onClick={() => void copy(copied)}
                  position="absolute"
                  insetEnd="-2"
                  insetY="0"
                  my="auto"
                >
                  <CopyIcon />
                </IconButton>
              )}
            </chakra.dd>
          </Flex>
        ))}
    </chakra.dl>
  )
}
