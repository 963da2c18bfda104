import { Box, chakra, type BoxProps } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Spinner } from '~/ui/spinner'

export function Waiting(props: BoxProps): ReactElement {
  const t = useT()
  return (
    <Box display="grid" placeItems="center" minH="64" {...props}>
      <Box role="status" data-waiting fontSize="3xl" color="accent">
        <Spinner />
        <chakra.span srOnly>{t('common.loading')}</chakra.span>
      </Box>
    </Box>
  )
}
