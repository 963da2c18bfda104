import type { StartingPage } from './starting-page'

export const privacyPolicy: StartingPage = {
  slug: 'privacy-policy',
  es: {
    title: 'Aviso de privacidad',
    summary: 'Qué datos te pedimos, para qué los usamos y cómo decides sobre ellos.',
    sections: [
      [
        'Quién es responsable',
        'La tienda cuyos datos aparecen en esta página es responsable de tus datos personales, conforme a la Ley Federal de Protección de Datos Personales en Posesión de los Particulares.',
      ],
      [
        'Qué datos tratamos',
        'Tu nombre, correo y teléfono; tu dirección, si pides un envío; tus pedidos, mensajes y reseñas; y tus datos fiscales, si pides factura. Si creas una cuenta, también tus direcciones guardadas, tu carrito y tus favoritos. Con cada pedido anotamos el sitio o la campaña que te trajo. Usamos la dirección de tu conexión para frenar abusos.',
        'No pedimos datos sensibles ni guardamos números de tarjeta.',
      ],
      [
        'Para qué los usamos',
        'Los necesitamos para cobrar y entregar tus pedidos, mantener tu cuenta, responderte y cumplir nuestras obligaciones legales y fiscales.',
        'Solo te enviaremos promociones si lo aceptas expresamente, y puedes retirar ese permiso cuando quieras. Si lo aceptas al comprar, guardamos treinta días tu carrito y tus datos de contacto, para escribirte si no terminas. Si pides que te avisemos de un producto, guardamos tu correo hasta avisarte, un año como máximo. Si escribes una reseña, se publica con tu primer nombre y una inicial.',
      ],
      [
        'Con quién los compartimos',
        'Solo con quienes los necesitan para atenderte, como la paquetería y los proveedores de pago, correo y alojamiento, y con las autoridades cuando la ley lo exige. No vendemos tus datos.',
      ],
      [
        'Cookies y almacenamiento',
        'Usamos cookies para recordar tu idioma y mantener tu sesión. Tu navegador guarda además tu carrito, tus favoritos, lo que escribes al comprar y el sitio o la campaña que te trajo. Puedes borrar todo esto desde tu navegador.',
        'No usamos cookies de medición ni de publicidad sin tu permiso. Si te lo pedimos y aceptas, Google o Meta sabrán qué páginas ves y qué compras, sin tu nombre ni tus datos de contacto, y podrás cambiar de opinión al pie de cualquier página.',
      ],
      [
        'Tus derechos',
        'Puedes acceder a tus datos, rectificarlos, cancelarlos u oponerte a su uso (derechos ARCO), así como limitar su uso o revocar tu consentimiento. [Escríbenos](/contact) con tu nombre, lo que solicitas y un medio para responderte. Comprobaremos tu identidad y te contestaremos en un máximo de veinte días hábiles.',
        'Desde [tu cuenta](/account) también puedes descargar tus datos o eliminarla. Al eliminarla conservamos el registro de las ventas, sin los datos que te identifican.',
        'Si consideras que no respetamos tus derechos, puedes acudir a la Secretaría Anticorrupción y Buen Gobierno.',
      ],
      [
        'Cambios a este aviso',
        'Publicaremos cualquier cambio en esta página, con la fecha de su última actualización.',
      ],
    ],
  },
  en: {
    title: 'Privacy Policy',
    summary: 'What data we ask for, what we use it for and how you decide about it.',
    sections: [
      [
        'Who is responsible',
        'The shop whose details appear on this page is responsible for your personal data, under Mexico’s Federal Law on the Protection of Personal Data Held by Private Parties.',
      ],
      [
        'What data we handle',
        'Your name, email and phone; your address, if you ask for shipping; your orders, messages and reviews; and your tax details, if you ask for an invoice. If you create an account, also your saved addresses, cart and wishlist. With each order we note the site or campaign that brought you. We use your connection’s address to curb abuse.',
        'We ask for no sensitive data and store no card numbers.',
      ],
      [
        'What we use it for',
        'We need it to charge for and deliver your orders, keep your account, answer you and meet our legal and tax duties.',
        'We send you promotions only if you expressly agree, and you can withdraw that permission at any time. If you agree at checkout, we keep your cart and contact details for thirty days, to write to you if you don’t finish. If you ask to be told about a product, we keep your email until we tell you, for a year at most. If you write a review, it is published under your first name and an initial.',
      ],
      [
        'Who we share it with',
        'Only those who need it to serve you, such as the carrier and our payment, email and hosting providers, and the authorities when the law requires it. We do not sell your data.',
      ],
      [
        'Cookies and storage',
        'We use cookies to remember your language and keep you signed in. Your browser also stores your cart, your wishlist, what you type at checkout and the site or campaign that brought you. You can clear all of this from your browser.',
        'We use no analytics or advertising cookies without your permission. If we ask and you agree, Google or Meta will learn which pages you view and what you buy, without your name or contact details, and you can change your mind at the foot of any page.',
      ],
      [
        'Your rights',
        'You can access, correct or erase your data or object to its use (your ARCO rights), limit its use or withdraw your consent. [Write to us](/contact) with your name, your request and a way to reach you. We will check your identity and answer within twenty business days.',
        'From [your account](/account) you can also download your data or erase the account. When you erase it we keep the record of each sale, without the data that identifies you.',
        'If you believe we have not respected your rights, you can turn to the Secretaría Anticorrupción y Buen Gobierno.',
      ],
      [
        'Changes to this notice',
        'We publish any change on this page, with the date of its last update.',
      ],
    ],
  },
}
