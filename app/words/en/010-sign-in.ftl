## A site with a password, and what the server refuses before any page

sign-in = Sign in
sign-in-why = This library is private. Whoever runs it can give you the password.
sign-in-password = Password
sign-in-wrong = That isn’t the password. Try again.
sign-in-cut-short = That didn’t arrive whole. Try again.
sign-in-too-many = There were too many wrong passwords. Wait { $seconds } s, then try again.
signed-in = You are signed in
signed-in-onward = Go to the library
sign-out = Sign out
refused-signed-out = This site is private. Reload the page to sign in.
refused-other-site = This request came from another site, so it was refused. If the site is behind a proxy, have that pass the Host header on unchanged.
unknown-host-name = Unknown name

## The foot of every page

footer-transfer = Take it with you
footer-library-check = Library check
footer-feedback = Bugs, wishes and accessibility
footer-donate = Donate
footer-copy-address = Copy the site’s address
footer-copy-failed = Copy it yourself: { $address }

