#pragma once

#include <array>
#include <string>
#include <string_view>

/// Signatures of throw-away keys, made as tests/e2e/signatures/keys.mjs makes them. `ssh-keygen -Y verify` takes each.
namespace playproof::samples {

inline constexpr std::string_view kMessage = "vouched for\n";

struct Signed {
  std::string_view key;
  std::string_view fingerprint;
  std::string_view signature;  ///< In Base64.
};

inline constexpr std::array<Signed, 5> kSigned = {{
    {"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIO/MpYX9vYaG7O4hh4gQLYBwgBw4t+iJchuhuos0drOZ",
     "SHA256:ucybChLI1l/v/NMDMHd5oIHI5jAckkD5r964Wzb1+Qk",
     "U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAg78ylhf29hobs7iGHiBAtgHCAHDi36IlyG6G6izR2s5kAAAAJcGxheXBy"
     "b29mAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQLm1s6NMGf9fiDMGwBF2Li0T8/cFGm5IcQWzSeX5s2CRuWgC"
     "/rvDbnF7YSRJW5R/vnyL6Moc7xLPRDweQYY67gs="},
    {"ecdsa-sha2-nistp256 AAAAE2VjZHNhLXNoYTItbmlzdHAyNTYAAAAIbmlzdHAyNTYAAABBBFP1XYvBLL2trgh5Qz1oeen5YcoZ"
     "SfKjeK+PBDU66zHBVFnrD4qjFTZJn4PjjiAkyhL9iW8it3i0eHt3T97RhaI=",
     "SHA256:7cnEfgUJ9ODUnjvKu24mTHLb5VFC1hIfbxFzNgXnClY",
     "U1NIU0lHAAAAAQAAAGgAAAATZWNkc2Etc2hhMi1uaXN0cDI1NgAAAAhuaXN0cDI1NgAAAEEEU/Vdi8Esva2uCHlDPWh56flhyhlJ"
     "8qN4r48ENTrrMcFUWesPiqMVNkmfg+OOICTKEv2JbyK3eLR4e3dP3tGFogAAAAlwbGF5cHJvb2YAAAAAAAAABnNoYTUxMgAAAGMA"
     "AAATZWNkc2Etc2hhMi1uaXN0cDI1NgAAAEgAAAAgKjExgYhNwjPkBdGBrTF0Eprzs8Rwe4iTnGvrRVAh2s0AAAAgHZ+/vOy45+W1"
     "t3G4KCNLHgG0eDM6B9Nqze+eL4HcO74="},
    {"ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQCiodVwEs7G+EBAeR/9FPIWuQNmYzeBH+a7f8bNnoikRrxmVGzRYbyZ0vx53sGG"
     "OnVWsByIgIsZW7SXXuimn43gYEmTJCpmDhNVqykVPY9Dc5hZZwKTEWvYvT03/o92ofcm0MEAEuDh6cH8YyRUuuHZ6HGo+wvb95fl"
     "ibdHpqHpcSMZ0upQ1/1+Qw7EwcE3rYEXqoZ5KWPIloTNQGZd0qXff7z+YjLhJc094frEAYQlW4streHhXQT32jTsyVP6tGk4lgYX"
     "d5ASNG87wZJ+hgVuy88b91wFwe595nDaxo406BRS2oKwZAqLRdKz1J3n5ncdbwqvsnp93hGh//iIzQO5",
     "SHA256:lbofZPuO84XrTVw+29e7TItsWC5UW0dAdvwbduXWN64",
     "U1NIU0lHAAAAAQAAARcAAAAHc3NoLXJzYQAAAAMBAAEAAAEBAKKh1XASzsb4QEB5H/0U8ha5A2ZjN4Ef5rt/xs2eiKRGvGZUbNFh"
     "vJnS/HnewYY6dVawHIiAixlbtJde6KafjeBgSZMkKmYOE1WrKRU9j0NzmFlnApMRa9i9PTf+j3ah9ybQwQAS4OHpwfxjJFS64dno"
     "caj7C9v3l+WJt0emoelxIxnS6lDX/X5DDsTBwTetgReqhnkpY8iWhM1AZl3Spd9/vP5iMuElzT3h+sQBhCVbiy2t4eFdBPfaNOzJ"
     "U/q0aTiWBhd3kBI0bzvBkn6GBW7Lzxv3XAXB7n3mcNrGjjToFFLagrBkCotF0rPUnefmdx1vCq+yen3eEaH/+IjNA7kAAAAJcGxh"
     "eXByb29mAAAAAAAAAAZzaGE1MTIAAAEUAAAADHJzYS1zaGEyLTUxMgAAAQAgzy35XaaZSzAP2V95SwBCNeyUPiAJ2lDpeXrZ8DLw"
     "17MDBq+EHEVppuv9kUmepBgYsVV0vcmTrrTyZOVnYzBpZNPbg6IP3jrzHslH1PDfm4G64BLhXWEBYOWUyFCC/Q+GkSX19rpdQTBO"
     "Nz+B1la3rV7gaMWgTr6UNDmVILnJ9MR0H7SEjvM2HUiFZiXFMDAc5qZdP656dy9qBouupIeBgVOMWt2Ys648i9XsA/stqYVP5aht"
     "7ULBj4Lh0XyUWN0fvBxLwRPtX9RurSAFyqvHNH52sOxgh6kF71TYbR1ZmKYHF/mJ9vWB8B5T6Nxsif4Mr/p/g8b2q2kD6CKyNJkX"},
    {"sk-ssh-ed25519@openssh.com AAAAGnNrLXNzaC1lZDI1NTE5QG9wZW5zc2guY29tAAAAIEBF6qwY/SEAFkK3jpBgbXuKYTD1z"
     "NPqP5cUJDlWo/l1AAAABHNzaDo=",
     "SHA256:qJOolvnfETNeM7pigwRki4XHxot3PlsleOhuTkWO8FI",
     "U1NIU0lHAAAAAQAAAEoAAAAac2stc3NoLWVkMjU1MTlAb3BlbnNzaC5jb20AAAAgQEXqrBj9IQAWQreOkGBte4phMPXM0+o/lxQk"
     "OVaj+XUAAAAEc3NoOgAAAAlwbGF5cHJvb2YAAAAAAAAABnNoYTUxMgAAAGcAAAAac2stc3NoLWVkMjU1MTlAb3BlbnNzaC5jb20A"
     "AABA25JvlqdwuiwE2OFXGbwVSnqWJfE9Ho1tXcCCVudK9ShKpnkdnmUg/KeddaZ668z0Zo88GMwDBj2FcS58U16SAAEAAAAH"},
    {"sk-ecdsa-sha2-nistp256@openssh.com AAAAInNrLWVjZHNhLXNoYTItbmlzdHAyNTZAb3BlbnNzaC5jb20AAAAIbmlzdHAyN"
     "TYAAABBBB0Khhx88JuDcldnMY5i6bEcKJPIHgPOo9oX7vSx0PSTBWSWchYltnTN1o8JmJccIsTGBfNtRHYqiRcV7imIat4AAAAEc"
     "3NoOg==",
     "SHA256:PIPeFM74VgRW/yWenzbpDtfM5NShlsCP+Hhdd93ewbU",
     "U1NIU0lHAAAAAQAAAH8AAAAic2stZWNkc2Etc2hhMi1uaXN0cDI1NkBvcGVuc3NoLmNvbQAAAAhuaXN0cDI1NgAAAEEEHQqGHHzw"
     "m4NyV2cxjmLpsRwok8geA86j2hfu9LHQ9JMFZJZyFiW2dM3WjwmYlxwixMYF821EdiqJFxXuKYhq3gAAAARzc2g6AAAACXBsYXlw"
     "cm9vZgAAAAAAAAAGc2hhNTEyAAAAeAAAACJzay1lY2RzYS1zaGEyLW5pc3RwMjU2QG9wZW5zc2guY29tAAAASQAAACEA+1cxItiF"
     "T9emUHHUyIV7nhErRzcaxa8c1hic5je+/nQAAAAgTB+7Jm8MsxEZgu2VOt9wWqqYerfCa7pEgn366QyTY7oBAAAABw=="},
}};

inline std::string armoured(std::string_view base64) {
  return std::string("-----BEGIN SSH SIGNATURE-----\n").append(base64).append("\n-----END SSH SIGNATURE-----\n");
}

}  // namespace playproof::samples
