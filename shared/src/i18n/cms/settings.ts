export const cmsSettingsMessages = {
  'settings.cms.offer': { es: 'Ofrecer', en: 'Offer it' },
  'settings.cms.wallet': {
    es: 'Se activa o se apaga en el panel de Stripe.',
    en: 'It is turned on or off in Stripe’s dashboard.',
  },
  'settings.cms.needs.clabe': {
    es: 'Se ofrece en cuanto haya una CLABE.',
    en: 'It is offered once there is a CLABE.',
  },
  'settings.cms.needs.whatsapp': {
    es: 'Se ofrece en cuanto la tienda tenga WhatsApp.',
    en: 'It is offered once the shop has a WhatsApp number.',
  },
  'settings.cms.needs.keys': {
    es: 'Se ofrece cuando {provider} está conectado, en los Ajustes de /admin.',
    en: 'It is offered once {provider} is connected, in /admin’s Settings.',
  },
  'settings.cms.length': {
    es: '«{field}» admite hasta {max, number} caracteres y tiene {length, number}.',
    en: '“{field}” takes up to {max, number} characters, and has {length, number}.',
  },
  'settings.cms.wholeNumber': {
    es: '«{field}» debe ser un número entero de {min} a {max}.',
    en: '“{field}” must be a whole number from {min} to {max}.',
  },
} as const
