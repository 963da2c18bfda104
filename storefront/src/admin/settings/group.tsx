import { Box, chakra, Flex, Grid } from '@chakra-ui/react'
import { useId, type PropsWithChildren, type ReactElement, type ReactNode } from 'react'

type GroupProps = PropsWithChildren<{ title: string; hint: string; badge?: ReactNode }>

/** Related settings in a card, with what they are for above it or, on a wide screen, beside it. */
export function Group({ title, hint, badge, children }: GroupProps): ReactElement {
  const titleId = useId()
  return (
    <Grid
      role="group"
      aria-labelledby={titleId}
      templateColumns={{ base: 'minmax(0, 1fr)', xl: '17rem minmax(0, 1fr)' }}
      gap={{ base: '3', xl: '10' }}
      alignItems="start"
      mb={{ base: '8', xl: '10' }}
    >
      <Box pt={{ xl: '4' }}>
        <Flex align="center" wrap="wrap" columnGap="3" rowGap="1">
          <chakra.h2 id={titleId} textStyle="heading">
            {title}
          </chakra.h2>
          {badge}
        </Flex>
        <chakra.p mt="1.5" fontSize="sm" color="fg.muted" overflowWrap="anywhere">
          {hint}
        </chakra.p>
      </Box>
      <Grid templateColumns="minmax(0, 1fr)" gap="5" p={{ base: '4', md: '6' }} layerStyle="panel">
        {children}
      </Grid>
    </Grid>
  )
}
