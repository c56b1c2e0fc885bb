Name:           cub3d-tui
Version:        1.0.0
Release:        1%{?dist}
Summary:        First-person maze game for the terminal
License:        MIT
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  autoconf
BuildRequires:  automake
BuildRequires:  gcc
BuildRequires:  make
BuildRequires:  pkgconfig(libpng)
BuildRequires:  pkgconfig(ncursesw)
# For the tests
BuildRequires:  desktop-file-utils
BuildRequires:  mandoc
BuildRequires:  pkgconfig(check)
BuildRequires:  pkgconfig(vterm)
BuildRequires:  tmux
Requires:       hicolor-icon-theme

%description
cub3d-tui draws a textured, three-dimensional world in coloured half blocks.
It has a campaign of six levels and endless generated mazes, and it plays and
checks the .cub maps of other cub3D raycasters. It adapts to the terminal and
to the speed of the link, so it plays over ssh as well.

%prep
%autosetup

%build
# An archive made by git has no configure.
autoreconf -fi
%configure --disable-silent-rules
%make_build

%install
%make_install

%check
%make_build check

%files
%license COPYING
%doc README.md docs
%{_bindir}/%{name}
%{_datadir}/%{name}/
%{_datadir}/applications/%{name}.desktop
%{_datadir}/icons/hicolor/128x128/apps/%{name}.png
%{_datadir}/bash-completion/completions/%{name}.bash
%{_datadir}/fish/vendor_completions.d/%{name}.fish
%{_datadir}/zsh/site-functions/_%{name}
%{_mandir}/man5/cub.5*
%{_mandir}/man6/%{name}.6*

%changelog
* Fri Dec 25 2026 Cub3dtui maintainers <maintainers@users.noreply.cub3dtui.example> - 1.0.0-1
- Initial release
