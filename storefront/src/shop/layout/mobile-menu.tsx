import { Box } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { PAGE_LINKS, PERSONAL_LINKS, useDepartmentLinks } from '~/shop/content/site/navigation'
import { ButtonLink } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { ChevronRightIcon } from '~/ui/icons'
import { TextLink } from '~/ui/text-link'

export default function MobileMenu({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT()
  const departments = useDepartmentLinks()

  return (
    <Dialog
      title={t('layout.menu')}
      onClose={onClose}
      placement="start"
      mt="{sizes.header}"
      h="calc(100dvh - {sizes.header})"
      borderTopWidth="1px"
      _backdrop={{ top: '{sizes.header}' }}
    >
      <nav aria-label={t('layout.mainNav')}>
        {PAGE_LINKS.map(({ to, label }) => (
          <TextLink
            key={to}
            to={to}
            onClick={onClose}
            variant="quiet"
            display="block"
            py="2.5"
            fontSize="lg"
            fontWeight="medium"
          >
            {t(label)}
          </TextLink>
        ))}
        <Box display="grid" gridTemplateColumns="1fr 1fr" gap="2" mt="4">
          {PERSONAL_LINKS.map(({ to, label, Icon }) => (
            <ButtonLink key={to} to={to} onClick={onClose} variant="outline" px="2">
              <Icon />
              {t(label)}
            </ButtonLink>
          ))}
        </Box>
        <Box mt="6">
          {departments.map(({ to, label }) => (
            <TextLink
              key={to}
              to={to}
              onClick={onClose}
              variant="quiet"
              display="flex"
              alignItems="center"
              justifyContent="space-between"
              py="3.5"
              borderTopWidth="1px"
            >
              {t(label)}
              <ChevronRightIcon size={16} />
            </TextLink>
          ))}
        </Box>
      </nav>
    </Dialog>
  )
}
